"""The page, as a user handles it."""

from pathlib import Path

from playwright.sync_api import expect

PATIENCE = 30_000  # milliseconds
expect.set_options(timeout=PATIENCE)


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.board = page.get_by_test_id("board")
        self.canvas = page.get_by_test_id("map-canvas")
        self.errors = []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))

    def open(self, address=""):
        """`address` is what follows the server's own, such as `?example=ring`."""
        self.page.goto(self.url + address)
        return self.settled()

    def settled(self):
        expect(self.board).to_have_attribute("data-state", "settled")
        return self

    def changes(self, action):
        """Do something that brings a new map from the server, and wait for its answer."""
        before = self.board.get_attribute("data-revision")
        action()
        expect(self.board).not_to_have_attribute("data-revision", before)
        return self.settled()

    @property
    def size(self):
        return tuple(int(self.board.get_attribute(f"data-{side}")) for side in ("rows", "cols"))

    def point(self, row, col, canvas=None):
        """Where a cell's middle is on the screen, while the map is fitted."""
        canvas = canvas or self.canvas
        canvas.scroll_into_view_if_needed()
        box, (rows, cols) = canvas.bounding_box(), self.size
        scale = min(box["width"] / cols, box["height"] / rows)
        return (
            box["x"] + box["width"] / 2 + (col + 0.5 - cols / 2) * scale,
            box["y"] + box["height"] / 2 + (row + 0.5 - rows / 2) * scale,
        )

    def click(self, row, col):
        self.page.mouse.click(*self.point(row, col))

    def hover(self, row, col):
        self.page.mouse.move(*self.point(row, col))

    def drag(self, start, end):
        self.hover(*start)
        self.page.mouse.down()
        self.hover(*end)
        self.page.mouse.up()

    def button(self, name):
        """One of the board's own buttons."""
        return self.board.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose_problem(self, name):
        """By its name in an address, such as `route`."""
        self.page.get_by_test_id("problem").select_option(name)
        expect(self.board).to_have_attribute("data-problem", name)
        return self.settled()

    def resize(self, rows, cols):
        self.press("Resize")
        for name, value in (("Rows", rows), ("Columns", cols)):
            self.board.get_by_role("spinbutton", name=name).fill(str(value))
        self.press("Apply")
        return self.settled()

    def choose_file(self, content, name="map.txt"):
        content = content.encode() if isinstance(content, str) else content
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_test_id("map-file").set_input_files(file)

    def upload(self, content, name="map.txt"):
        return self.changes(lambda: self.choose_file(content, name))

    def download(self, button):
        """The name and the bytes of the file that a button saves: a locator, or a board's name."""
        with self.page.expect_download() as saved:
            (self.button(button) if isinstance(button, str) else button).click()
        return saved.value.suggested_filename, Path(saved.value.path()).read_bytes()

    def export(self, name):
        """The name and the bytes of a file from the Export dialog."""
        self.press("Export")
        saved = self.download(name)
        self.page.keyboard.press("Escape")
        return saved

    def choose_example(self, name):
        self.press("New map")
        return self.changes(lambda: self.press(name))

    def shared_link(self):
        """What follows the server's address in Share link."""
        self.press("Share link")
        link = self.page.get_by_test_id("share-link").input_value()
        self.board.get_by_role("dialog").get_by_role("button", name="Close").first.click()
        return link.removeprefix(self.url)

    def reload(self):
        self.page.reload()
        return self.settled()

    @property
    def notices(self):
        return self.page.get_by_test_id("notices")

    def walls(self):
        """Of a map whose problem spells a wall as 1."""
        return [[cell == "1" for cell in row] for row in self.saved_map().split()[2:]]

    def picture(self):
        return "/".join(self.saved_map().split()[2:])

    def pasted(self):
        """What the clipboard holds, found by pasting it."""
        self.page.evaluate("""() => {
            window.pasted = null;
            addEventListener("paste", (event) => {
                window.pasted = [event.clipboardData.getData("text/plain")];
                event.preventDefault();
            }, { capture: true, once: true });
        }""")
        self.page.keyboard.press("Control+v")
        return self.page.wait_for_function("window.pasted").json_value()[0]

    def saved_map(self):
        return self.download("Download map")[1].decode()

    def saved_output(self):
        return self.download("Download output")[1].decode()

    def text(self, test_id):
        return self.page.get_by_test_id(test_id).text_content()
