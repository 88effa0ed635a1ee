// The host's sheets, for a frame in the TV page. It has no connection of its own, so it knows only what that TV is sent.
import catalogue from "/generated/desk-words.js";
import { steerWithArrows } from "../../shared/arrows.js";
import { guardTaps } from "../../shared/taps.js";
import { followLanguage, setCatalogue } from "../../shared/text.js";
import { html, render, useLayoutEffect, useListener, useRef, useState, useTimeout } from "../../shared/ui.js";
import { useSheets } from "../sheet.js";
import { Cast } from "../sheets/cast.js";
import { Menu } from "../sheets/menu.js";
import { tvEntries } from "./entries.js";

const TOAST_MS = 8000;
const REMOTE_BACK_KEYS = [166, 461, 10009]; // Android TV, webOS, Tizen
// What the sheets read of a phone that has no seat.
const NO_SEAT = { status: "desk", name: null, seats: [], task: null, turn: null, secret: null, profile: null };

/** Coming back from a sheet, a remote goes on from the entry that opened it. */
function useReturnToEntry(sheet) {
  const entry = useRef();
  const buttons = () => Array.from(document.querySelectorAll(".menu button"));
  useListener("focusin", ({ target }) => { if (!sheet && buttons().includes(target)) entry.current = target.textContent; });
  useLayoutEffect(() => {
    const opener = !sheet && buttons().find(({ textContent }) => textContent === entry.current);
    if (opener) opener.focus();
  }, [Boolean(sheet)]);
}

function Desk({ room, link, tv }) {
  const you = Object.assign({}, NO_SEAT, tv.you);
  const [toast, setToast] = useState(null);
  const { sheet, open, close } = useSheets(room, you);
  const tell = (message) => setToast(message && { message });
  async function act(type, fields) {
    const reply = await link.act(type, fields);
    tell(reply.message);
    return reply.ok;
  }

  useReturnToEntry(sheet);
  useTimeout(tell, TOAST_MS, toast);
  useListener("keydown", (event) => {
    if (!REMOTE_BACK_KEYS.includes(event.keyCode)) return;
    event.preventDefault();
    (sheet ? close : tv.close)();
  });

  const party = { room, you, link, act, tell, open, close };
  const more = tvEntries(party).map(({ label, View }) => html`<button key=${label} onClick=${() => open(View)}>${label}</button>`);
  // The menu's own actions close the frame, so it is the TV that shows their refusals.
  const firstSheet = () => (tv.isForCast && Cast.needs(room, you)
    ? html`<${Cast} ...${party} close=${tv.close} />`
    : html`<${Menu} ...${party} act=${tv.act} close=${tv.close} more=${more} />`);
  return html`<main>
    ${sheet ? html`<${sheet.View} ...${party} ...${sheet.props} />` : firstSheet()}
    <div role="alert">${toast && html`<p class="toast">${toast.message}</p>`}</div>
  </main>`;
}

if (!window.frameElement) location.replace("/tv");
setCatalogue(catalogue);
guardTaps();
steerWithArrows();
// The TV page calls `drawDesk` each time that it draws: see display/chrome/desk.js.
let latest;
const draw = () => render(html`<${Desk} ...${latest} />`, document.body);
window.drawDesk = (props) => {
  latest = props;
  followLanguage(props.tv.you.language, draw);
  draw();
};
