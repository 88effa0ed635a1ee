// A box that shrinks its type until the content fits. Whatever is inside is sized in em, so it shrinks alike.
// No word gets too small to read across a room: at that size it stays, and as a last resort its letters get narrower.
import { html, useLayoutEffect } from "/shared/ui.js";

// Sizes come from a short ladder, since shaping text at a size never seen before is slow.
const RUNG = 0.94;
const LAST_RUNG = 20;
const LAST_UNBROKEN_RUNG = 9;
const SMALLEST_REM = 0.74; // 14 px at 720p, with the host's bar
const NARROWINGS = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.45];
const ROUNDING_PX = 1;

const fittedTo = new WeakMap();
const wordsOf = new WeakMap();
let fitting = null;

// Offsets, not scroll sizes: those count children that are in mid-flight.
function overflowOf({ firstChild: content, clientWidth, clientHeight, dataset }) {
  const width = content.offsetWidth * dataset.narrowed;
  return Math.max(content.offsetHeight / (clientHeight + ROUNDING_PX), width / (clientWidth + ROUNDING_PX));
}

const stateOf = (box) => [box.clientWidth, box.clientHeight, box.querySelectorAll("*").length, box.textContent].join();

// Each `yield` lets the other boxes catch up, so that all of them write before any reads: see `fitTogether`.
function* measure(box) {
  yield;
  const overflow = overflowOf(box);
  yield;
  return overflow;
}

/** The elements that hold this box's own words, each with its size of type in rem. */
function wordsIn(box) {
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
  const rem = sizeOf(document.documentElement);
  const hasWords = ({ childNodes }) => Array.from(childNodes).some(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data.trim());
  return Array.from(box.querySelectorAll("*"))
    .filter((element) => hasWords(element) && element.closest(".fit") === box)
    .map((element) => ({ element, size: sizeOf(element) / rem }));
}

function resetType(box) {
  box.firstChild.style.fontSize = "";
  (wordsOf.get(box) || []).forEach(({ element }) => { element.style.fontSize = ""; });
}

function setRung(box, rung) {
  const scale = RUNG ** rung;
  resetType(box);
  box.firstChild.style.fontSize = `${scale}em`;
  // The style sheets would say this with max(), if Chromium 68 had it.
  wordsOf.get(box).filter(({ size }) => size * scale < SMALLEST_REM).forEach(({ element }) => { element.style.fontSize = `${SMALLEST_REM}rem`; });
}

function setNarrowing({ firstChild: { style }, dataset }, share) {
  dataset.narrowed = share;
  // Still as wide as its longest word, so that a word that does not fit is noticed.
  const narrowed = { flex: "none", width: `${100 / share}%`, minWidth: "min-content", transform: `scaleX(${share})` };
  Object.keys(narrowed).forEach((key) => { style[key] = share < 1 ? narrowed[key] : ""; });
}

// Each jump assumes that the overflow falls with the square of the type size, as wrapped text does, and so rarely overshoots.
function* shrink(box, lastRung) {
  setNarrowing(box, 1);
  for (let rung = 0; ; ) {
    setRung(box, rung);
    const overflow = yield* measure(box);
    if (!(overflow > 1)) return true;
    if (rung === lastRung) return false;
    rung = Math.min(lastRung, rung + Math.max(1, Math.floor(Math.log(overflow) / Math.log(RUNG) / -2)));
  }
}

function* narrow(box, shares) {
  for (const share of shares) {
    setNarrowing(box, share);
    if (!((yield* measure(box)) > 1)) return true;
  }
  return false;
}

function* fit(box) {
  resetType(box);
  yield;
  wordsOf.set(box, wordsIn(box));
  yield;
  let lastRung = LAST_RUNG;
  if (box.dataset.breaks) {
    const largest = Math.max(SMALLEST_REM, ...wordsOf.get(box).map(({ size }) => size));
    lastRung = Math.ceil(Math.log(SMALLEST_REM / largest) / Math.log(RUNG));
    box.style.wordBreak = "normal";
    if ((yield* shrink(box, Math.min(lastRung, LAST_UNBROKEN_RUNG))) || (yield* narrow(box, NARROWINGS.slice(0, 2)))) return;
    box.style.wordBreak = "break-word";
  }
  if (!(yield* shrink(box, lastRung))) yield* narrow(box, NARROWINGS);
}

// The searches write together and read together, so sixteen name plates cost no more layouts than one.
function fitTogether(boxes) {
  const isRedrawn = (box) => wordsOf.get(box).some(({ element }) => !box.contains(element));
  const stale = boxes.filter((box) => fittedTo.get(box) !== stateOf(box) || isRedrawn(box));
  for (let searches = stale.map(fit); searches.length; ) searches = searches.filter((search) => !search.next().done);
  stale.forEach((box) => fittedTo.set(box, stateOf(box)));
}

/** Fits every box that has changed, after this redraw and before it is painted. */
export function whenFitted() {
  fitting = fitting || Promise.resolve().then(() => {
    fitting = null;
    const boxes = Array.from(document.querySelectorAll(".fit"));
    const isNested = (box) => box.parentElement.closest(".fit");
    fitTogether(boxes.filter((box) => !isNested(box)));
    fitTogether(boxes.filter(isNested));
  });
  return fitting;
}

function refitAll() {
  document.querySelectorAll(".fit").forEach((box) => fittedTo.delete(box));
  whenFitted();
}

window.addEventListener("resize", whenFitted);
// Face by face, since Safari never fires `loadingdone`. A face that fails to load changes no size.
document.fonts.forEach((face) => face.load().then(refitAll, () => {}));

/** With `breaks`, a word that would have to get much smaller is broken instead. */
export function Fit({ class: className, breaks, children }) {
  useLayoutEffect(() => {
    whenFitted();
  });
  return html`<div class="fit ${className}" data-breaks=${breaks}><div class="fitted">${children}</div></div>`;
}
