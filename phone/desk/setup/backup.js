import { locales, text } from "../../../shared/text.js";
import { html, useState } from "../../../shared/ui.js";
import { section, Status } from "./parts.js";
import { request } from "./requests.js";

const PATH = "/setup/backup";
const DOWNLOAD_MS = 60000;
// Outside the page, where the guard against stray taps does not see its click.
const picker = Object.assign(document.createElement("input"), { type: "file" });

function pickFile(then) {
  picker.value = "";
  picker.onchange = () => picker.files.length > 0 && then(picker.files[0]);
  picker.click();
}

/** Returns the file's name. The link is the TV page's, whose content security policy keeps this frame from opening a blob. */
function download(file) {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
  const link = Object.assign(parent.document.createElement("a"), { href: URL.createObjectURL(file), download: `duskfall-backup-${day}.zip` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return link.download;
}

const dateOf = ({ time }) => new Date(time * 1000).toLocaleString(locales());

export const Backup = section("backup", ({ link, tell, setup: { kept, most_megabytes: most, why_no_backup: whyNot }, busyWith, attempt, change }) => {
  const [chosen, setChosen] = useState(null);
  const [outcome, setOutcome] = useState(null);
  async function save() {
    const reply = await request(link, PATH);
    tell(reply.message);
    setOutcome(reply.ok && text("backup.saved", { file: download(reply.data) }));
  }
  function chooseFile(file) {
    const isTooLarge = file.size > most * 1e6;
    tell(isTooLarge && text("backup.too_large", { most }));
    if (!isTooLarge) setChosen({ label: file.name, send: () => attempt("restore", () => request(link, PATH, { method: "PUT", body: file })) });
  }
  const chooseKept = (backup) => setChosen({ label: dateOf(backup), send: () => change("restore_kept", { name: backup.name }) });
  async function restore() {
    setOutcome(await chosen.send() && text("backup.restored"));
    setChosen(null);
  }

  if (busyWith) return html`<${Status}>${text("setup.waiting")}<//>`;
  if (chosen) {
    return html`
      <${Status}>${chosen.label}<//>
      <p>${text("backup.consequence")}</p>
      <div class="row">
        <button onClick=${() => setChosen(null)}>${text("cancel")}</button>
        <button class="danger" onClick=${restore}>${text("backup.yes")}</button>
      </div>`;
  }
  return html`
    <p>${text("backup.about")}</p>
    ${whyNot && html`<p class="notice">${whyNot}</p>`}
    <div class="row">
      <button class="primary" disabled=${Boolean(whyNot)} onClick=${save}>${text("backup.save")}</button>
      <button onClick=${() => pickFile(chooseFile)}>${text("backup.restore")}</button>
    </div>
    <p role="status">${outcome}</p>
    ${kept.length > 0 && html`<h4>${text("backup.kept")}</h4>`}
    ${kept.map((backup) => html`<button key=${backup.name} onClick=${() => chooseKept(backup)}>${dateOf(backup)}</button>`)}`;
});
