// Slides, a GIF and the one-file lesson. Each is made at its click, of what is on screen then.

import { words } from "../../core/words.js";
import { button, el, field, text } from "../../ui/dom.js";
import { insecureDownloadNote } from "../../ui/exports.js";
import { download, fileName } from "../../ui/files.js";

const AWAITED = { awaits: true };

/** @param {Board} board @param {import("../../lesson/lesson.js").Lesson} lesson */
export function showTakeaways(board, lesson) {
  const { api, state, dialog } = board;
  const { editor } = state;
  lesson.playback.pause();
  /** @param {Protocol.LessonPictureRequest["format"]} format */
  const picture = (format) =>
    button(`lesson.take.${format}`, "download", () => {
      const { section, step, wall } = lesson.place;
      const chapter = lesson.heading.number;
      const isStep = format === "png" || format === "svg";
      const what = `chapter-${chapter}${isStep ? `-step-${step}` : ""}.${format}`;
      const { map } = editor.request;
      const request = {
        map,
        chapter,
        wall,
        format,
        section: lesson.isOnMain ? null : section,
        step,
        dark: state.dark,
      };
      download(board, fileName(editor, what), () => api.call("lesson_picture", request, AWAITED));
    });
  const title = el("input", {
    maxlength: 200,
    class: "wb-grow",
    placeholder: words.say("lesson.name"),
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const request = { map: editor.request.map, title: title.value };
    download(board, fileName(editor, "homework.html", "lesson"), () =>
      api.call("lesson_file", request, AWAITED),
    );
  };
  dialog.show(
    "lesson.take",
    el(
      "section",
      {},
      text("lesson.take.slides", "h3"),
      el("div", { class: "wb-row" }, picture("png"), picture("svg")),
      el("div", { class: "wb-row" }, picture("pdf"), lesson.heading.animated && picture("gif")),
    ),
    el(
      "section",
      {},
      text("lesson.take.homework", "h3"),
      text("lesson.take.about", "p"),
      el(
        "form",
        { class: "wb-row", onsubmit },
        field("lesson.take.title", title),
        text("lesson.take.html", "button", { class: "wb-primary" }),
      ),
    ),
    insecureDownloadNote(),
  );
}
