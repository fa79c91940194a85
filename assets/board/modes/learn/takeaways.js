// Slides, a GIF and the one-file lesson. A slide or a GIF is of what is on screen.

import { words } from "../../core/words.js";
import { button, el, field, text } from "../../ui/dom.js";
import { drawsNothingNote, insecureDownloadNote } from "../../ui/exports.js";
import { download, fileName } from "../../ui/files.js";
import { paintedMap } from "./map.js";

const AWAITED = { awaits: true };

/**
 * @param {Board} board @param {import("../../lesson/lesson.js").Lesson} lesson
 * @param {import("./predict.js").Prediction} prediction
 */
export function showTakeaways(board, lesson, prediction) {
  const { api, state, dialog } = board;
  const { editor } = state;
  lesson.playback.pause();
  const { reader, step, attempt } = prediction.isOn ? prediction : lesson;
  /** @param {Protocol.LessonPictureRequest["format"]} format */
  const save = (format) => {
    // The PDF is of the whole chapter on the board's map, whatever is on screen.
    const isPredicted = prediction.isOn && format !== "pdf";
    const own = !prediction.isOn && format !== "pdf" && lesson.section?.trace;
    const [chapter, section] = [
      lesson.heading.number,
      own ? lesson.sectionIndex : lesson.mainSection,
    ];
    const walls = attempt?.walls;
    const request = {
      ...editor.request,
      ...(isPredicted
        ? { chapter: null, section: 0, cell: prediction.cell }
        : { chapter, section: Math.max(section, 0), cell: lesson.wall }),
      painted: own && walls ? paintedMap(own, walls) : null,
      format,
      step,
      dark: state.dark,
    };
    const place = isPredicted
      ? "predict"
      : `chapter-${chapter}${own ? `-section-${section + 1}` : ""}`;
    const what = `${place}${["png", "svg"].includes(format) ? `-step-${step}` : ""}.${format}`;
    const name = own
      ? `${walls ? "painted" : "lesson"}-${own.rows}x${own.cols}-${lesson.heading.problem}-${what}`
      : fileName(editor, what, isPredicted ? editor.problem.name : lesson.heading.problem);
    download(board, name, () => api.call("lesson_picture", request, AWAITED));
  };
  /** @param {Protocol.LessonPictureRequest["format"]} format */
  const picture = (format) => button(`lesson.take.${format}`, "download", () => save(format));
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
  const pictures = [
    el("div", { class: "wb-row" }, picture("png"), picture("svg")),
    el(
      "div",
      { class: "wb-row" },
      picture("pdf"),
      (reader?.trace.length ?? 0) > 1 && picture("gif"),
    ),
  ];
  dialog.show(
    "lesson.take",
    el(
      "section",
      {},
      text("lesson.take.slides", "h3"),
      ...(state.setup.abilities.draws ? pictures : [drawsNothingNote()]),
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
