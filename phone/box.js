// The private box. While it is closed, nothing secret is in the document.
import { text } from "../shared/text.js";
import { html, useLayoutEffect, useListener, useRef, useState } from "../shared/ui.js";
import { Icon } from "./parts.js";
import { isPicking, Secret } from "./secret.js";

const LARGEST_PX = 20;
const SMALLEST_PX = 11;

/** `grip` holds the handlers for anything that opens the box while it is pressed. `dawnsRead` is `dawnsIn` as of its last opening. */
export function useHold(phase) {
  const [isOpen, setOpen] = useState(false);
  const thumb = useRef();
  const panel = useRef();
  const dawnsRead = useRef(0);
  const isThumb = (event) => thumb.current && event.pointerId === thumb.current.pointerId;
  function show(open, press) {
    thumb.current = press;
    setOpen(open);
  }
  useListener("pointerup pointercancel", (event) => isThumb(event) && show(false));
  useListener("pointermove", (event) => {
    if (isThumb(event) && panel.current) panel.current.scrollTop = 3 * (thumb.current.clientY - event.clientY);
  });
  useListener("blur visibilitychange pagehide popstate", () => show(false));
  useListener("keydown", (event) => event.key === "Escape" && show(false));
  // Some browsers never report the lifting of a thumb whose element has gone.
  useLayoutEffect(() => { if (thumb.current && !thumb.current.target.isConnected) show(false); });
  // A toggled box must not be left open into another phase. A held one closes when the thumb lifts.
  useLayoutEffect(() => { if (!thumb.current) show(false); }, [phase]);
  return {
    isOpen,
    panel,
    dawnsRead,
    toggle: () => show(!isOpen),
    grip: {
      "data-tappable": true,
      "data-repeats": true,
      onPointerDown: (event) => event.button || show(true, event),
      onContextMenu: (event) => event.preventDefault(),
    },
  };
}

// The box keeps its size, so the type shrinks. If that is not enough, lists become one paragraph, and then the box scrolls.
function fit(panel) {
  const overflows = () => panel.scrollHeight > panel.clientHeight;
  let size = LARGEST_PX;
  panel.className = "box";
  do panel.style.fontSize = `${size}px`;
  while (overflows() && size-- > SMALLEST_PX);
  for (const resort of ["tight", "overfull"]) if (overflows()) panel.classList.add(resort);
}

/** A button to hold, and the box that it opens. */
export function Peek({ hold, class: className, label, toggleLabel, isAboveTiles, children }) {
  useLayoutEffect(() => { if (hold.isOpen) fit(hold.panel.current); });
  return html`
    <button class=${className} aria-expanded=${hold.isOpen} ...${hold.grip} onClick=${(event) => event.detail || hold.toggle()}>
      <${Icon} icon="eye" />${label}
    </button>
    <button class="for-readers" tabindex="-1" aria-expanded=${hold.isOpen} onClick=${hold.toggle}>${toggleLabel}</button>
    <div class="box-frame ${isAboveTiles ? "above-tiles" : ""}" aria-live="polite">
      ${hold.isOpen && html`<section class="box" ref=${hold.panel} tabindex="0" aria-label=${text("box")}>
        <p class="slide">${text("box.slide")}</p>${children}
      </section>`}
    </div>`;
}

/** How many mornings have brought everyone something to read. */
export const dawnsIn = ({ clues, peek }) => peek || clues.length;

export function Box({ room, you, hold, refusal }) {
  const dawns = dawnsIn(you.secret);
  useLayoutEffect(() => { hold.dawnsRead.current = hold.isOpen ? dawns : Math.min(dawns, hold.dawnsRead.current); });
  const label = you.secret.everyone.length ? text("box.hold_for_roles") : text("box.hold");
  return html`<${Peek} hold=${hold} class="hold" label=${label} toggleLabel=${text("box.toggle")} isAboveTiles=${isPicking(you.task)}>
    <${Secret} room=${room} task=${you.task} secret=${you.secret} refusal=${refusal} />
  <//>`;
}
