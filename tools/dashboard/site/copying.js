// Buttons that copy text, and the standalone programs that they load to do so.

const PROGRAMS = new Map();

// The scripts in `programs` call it.
function addPrograms(byId) {
  for (const [id, program] of Object.entries(byId)) PROGRAMS.set(id, program);
}

async function programOf({ id, program }) {
  if (!PROGRAMS.has(id))
    await new Promise((load, error) =>
      document.head.append(html("script", { src: program, load, error })),
    );
  return PROGRAMS.get(id);
}

// A page that is not served securely has no clipboard, and shows the text instead.
function copyButton(label, textOf) {
  const outcome = html("span", { class: "note", role: "status" });
  const click = async () => {
    const text = await textOf().catch(() => undefined);
    if (text === undefined) return outcome.replaceChildren("This report lacks its file.");
    try {
      await navigator.clipboard.writeText(text);
      outcome.replaceChildren("Copied.");
    } catch {
      outcome.replaceChildren("The browser would not copy it.", html("pre", {}, text));
    }
  };
  return html("div", {}, html("button", { type: "button", click }, label), " ", outcome);
}

function copyProgramButton(test) {
  return copyButton("Copy as a standalone program", () => programOf(test));
}
