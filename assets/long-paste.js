// A text box takes many seconds to lay out megabytes. In Check mode, a long paste goes to the
// uploader instead, as a file. Setting `onpaste` keeps one handler however often this runs.
document.onpaste = (event) => {
  const LONGEST_TYPED = 50_000;
  const panel = event.target.closest?.(".st-key-check-inputs");
  const uploader = panel?.querySelector("input[type=file]");
  const text = uploader ? event.clipboardData.getData("text/plain") : "";
  if (text.length > LONGEST_TYPED) {
    event.preventDefault();
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "pasted.txt", { type: "text/plain" }));
    uploader.files = transfer.files;
    uploader.dispatchEvent(new Event("change", { bubbles: true }));
  }
};
