// The host's menu: the phone's own sheets, in a frame that keeps their styles and words apart from the TV's.
import { text } from "/shared/text.js";
import { html, useLayoutEffect, useListener, useRef, useState } from "/shared/ui.js";

// The sheets are laid out for a phone, and then enlarged to fill the panel.
const PHONE_WIDTH = 440;

export function Desk({ room, you, link, act, close, isForCast }) {
  const frame = useRef();
  const [loads, setLoads] = useState(0);
  function fit() {
    const { clientWidth, clientHeight } = frame.current.parentNode;
    const scale = clientWidth / PHONE_WIDTH;
    Object.assign(frame.current.style, { width: `${PHONE_WIDTH}px`, height: `${clientHeight / scale}px`, transform: `scale(${scale})` });
  }
  useListener("resize", fit);
  useLayoutEffect(() => {
    fit();
    frame.current.focus();
  }, [loads]);
  useLayoutEffect(() => {
    const { drawDesk } = frame.current.contentWindow;
    if (drawDesk) drawDesk({ room, link, tv: { you, act, close, isForCast } });
  });
  // For a frame that failed to load, and so has no Close button.
  useListener("keydown", (event) => event.key === "Escape" && close());
  return html`
    <div class="desk-shade" data-tappable onClick=${close} />
    <div class="desk"><iframe ref=${frame} src="/desk" title=${text("control-desk")} onLoad=${() => setLoads(loads + 1)} /></div>`;
}
