// Moves the focus with the arrow keys, which are all that a TV's remote has.
const STOPS = "button, a[href], input, select, textarea, summary";
// By key code, since some TVs leave `key` unnamed: left, up, right, down.
const DIRECTIONS = { 37: [-1, 0], 38: [0, -1], 39: [1, 0], 40: [0, 1] };
const SIDEWAYS_COST = 0.2;
const SCROLL_SHARE = 0.6;

const usable = (root) => Array.from(root.querySelectorAll(STOPS)).filter((stop) => !stop.disabled && stop.offsetWidth > 1);

/** A slider keeps left and right, and a text box keeps a key until its caret is at that end. */
function keepsKey({ type, value, selectionStart }, [x, y]) {
  if (type === "range") return x !== 0;
  if (typeof selectionStart !== "number" || (y && type !== "textarea")) return false;
  return x + y < 0 ? selectionStart > 0 : selectionStart < value.length;
}

/** Left and right stay in their row. Up and down take the next row, and the nearest control in it. */
function costOfMove(from, to, [x, y]) {
  const ahead = x ? (x > 0 ? to.left - from.right : from.left - to.right) : y > 0 ? to.top - from.bottom : from.top - to.bottom;
  if (ahead < -2 || (x && (to.top >= from.bottom || to.bottom <= from.top))) return Infinity;
  return ahead + SIDEWAYS_COST * Math.max(0, to.left - from.right, from.left - to.right) + Math.abs(to.left - from.left) / 1000;
}

function nearest(root, from, direction) {
  const moves = usable(root).map((stop) => ({ stop, cost: costOfMove(from, stop.getBoundingClientRect(), direction) }));
  return moves.reduce((best, move) => (move.cost < best.cost ? move : best), { cost: Infinity }).stop;
}

/** Scrolls the box, and says whether it moved. */
function tryScrolling(box, y) {
  const before = box.scrollTop;
  box.scrollTop += y * box.clientHeight * SCROLL_SHARE;
  return box.scrollTop !== before;
}

/** While no control has the focus, up or down goes to the one that the selector `first` names, or else to the first on the page. */
export function steerWithArrows(first) {
  let last = null;
  window.addEventListener("focusin", ({ target }) => { last = target; });
  window.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.keyCode];
    if (!direction || event.altKey || event.metaKey || event.shiftKey || keepsKey(event.target, direction)) return;
    // A button that its own press has disabled loses the focus, but is still the place to go on from.
    const here = document.contains(last) && last.matches(STOPS) ? last : null;
    const list = document.querySelector("[data-scrolls]");
    const from = here && here.getBoundingClientRect();
    const [, y] = direction;
    const find = (root) => (here ? nearest(root, from, direction) : y && ((first && root.querySelector(first)) || usable(root)[0]));
    // A list is gone through to its end before the focus leaves it.
    const next = (list && find(list)) || (!(list && tryScrolling(list, y)) && find(document));
    // Left and right that lead nowhere are left to the page.
    if (next || y) event.preventDefault();
    if (!next) return;
    next.focus();
    if (list && list.contains(next)) next.scrollIntoView({ block: "center" });
  }, true);
}
