// The state of the page as a whole.
import { isPlaying } from "../../shared/facts.js";
import { useLayoutEffect, useListener, useRef, useState, useTimeout } from "../../shared/ui.js";

const TOAST_MS = 6000;

/** The tab that the address names, or else the first. */
export function useTab(tabs) {
  const read = () => tabs.find((tab) => location.hash === `#${tab}`) || tabs[0];
  const [tab, setTab] = useState(read);
  useListener("hashchange", () => setTab(read()));
  return tab;
}

/** A player is sent to their card when a game starts, even if their phone slept through the deal. */
export function useCallToPlay(room, you) {
  const { kind } = room.phase;
  const before = useRef(room);
  useLayoutEffect(() => {
    const hasStarted = kind !== before.current.phase.kind && (kind === "cards" || (isPlaying(room) && !isPlaying(before.current)));
    const hasSeat = you.status === "shared" || (Boolean(you.name) && you.status !== "replaced");
    before.current = room;
    if (hasStarted && hasSeat) location.replace("/");
  }, [kind]);
}

/** A message goes after a while, or when another tab or a sheet takes the place of what it was about. */
export function useToast(tab, sheet) {
  const [toast, tell] = useState(null);
  useLayoutEffect(() => tell(null), [tab]);
  useLayoutEffect(() => { if (sheet) tell(null); }, [sheet]);
  useTimeout(() => tell(null), TOAST_MS, toast);
  return [toast, tell];
}

/** One sheet at a time, with a history entry of its own so that Back closes it. The keyboard returns to whatever opened it. */
export function useSheet(tab, person) {
  const [sheet, setSheet] = useState(null);
  const opener = useRef();
  const hasEntry = useRef(false);
  function drop() {
    hasEntry.current = false;
    setSheet(null);
  }
  function close() {
    if (hasEntry.current) history.back();
    drop();
  }
  useListener("popstate", drop);
  useLayoutEffect(drop, [tab, person]);
  useLayoutEffect(() => { if (!sheet && opener.current) opener.current.focus(); }, [sheet]);
  function open(View, props) {
    opener.current = document.activeElement;
    history.pushState("sheet", "");
    hasEntry.current = true;
    setSheet({ View, props });
  }
  return { sheet, open, close };
}
