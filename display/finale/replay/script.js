// What is acted out for a chapter of the chronicle, and when.
import { facts, roles } from "/shared/facts.js";
import { flatten } from "../../parts/lists.js";
import { Ballot, Bats, Doubt, Gaze, Light, Potion, Shot, Spark, Trance, Walk, Wolf } from "./acts.js";

export const TIME_ICONS = { night: "moon", day: "sun" };

// `lands` is a share of the chapter's length, and `takes` is in seconds. An act with an icon leaves a trail that ends in it.
const ACTS = {
  suspect: { Draw: Doubt, lands: 0.17, takes: 0.8 },
  visit: { Draw: Walk, lands: 0.24, takes: 1.1, icon: "house", bend: -0.5, leavesHome: true },
  protect: { Draw: Light, lands: 0.25, takes: 0.8, icon: "shield", bend: 0.1 },
  bite: { Draw: Bats, lands: 0.42, takes: 1.2, icon: "bat", bend: 1 },
  look: { Draw: Gaze, lands: 0.64, takes: 0.6, icon: "eye", bend: -1 },
  mesmerise: { Draw: Trance, lands: 0.14, takes: 0.6, icon: "rings", bend: -0.8 },
  bind: { Draw: Spark, lands: 0.2, takes: 0.9, icon: "heart", bend: 0.6 },
  guard: { Draw: Walk, lands: 0.27, takes: 1.1, icon: "sword", bend: 0.35, leavesHome: true },
  whisper: { Draw: Spark, lands: 0.34, takes: 1, icon: "whisper", bend: -0.15 },
  pour: { Draw: Potion, lands: 0.5, takes: 1, icon: "flask", bend: -0.65 },
  maul: { Draw: Wolf, lands: 0.56, takes: 1.1, icon: "paw", bend: 0.8 },
  watch: { Draw: Gaze, lands: 0.68, takes: 0.6, icon: "spyglass", bend: 0.5 },
  shoot: { Draw: Shot, lands: 0.76, takes: 0.25, icon: "aim", bend: -0.3 },
  vote: { Draw: Ballot, lands: 0.36, takes: 0.5, isArrow: true },
};
const ANY_ACT = { Draw: Spark, lands: 0.35, takes: 1, icon: "star" };

// `shows` is a share of the chapter's length. An entry with a tone is stamped on its houses, and any other is written on the green.
// One that is minor is the first to give way there.
const ENTRIES = {
  left: { shows: 0, tone: "plain", icon: "door", isFatal: true },
  lock_in: { shows: 0.26, tone: "visit", icon: "lock" },
  bitten: { shows: 0.48, tone: "bite", icon: "bite", isFatal: true },
  visiting: { shows: 0.53, tone: "bite", icon: "grave", isFatal: true },
  saved: { shows: 0.48, tone: "protect", icon: "shield" },
  away: { shows: 0.48, tone: "visit", icon: "house" },
  quiet: { shows: 0.3, icon: "asleep" },
  saw_vampire: { shows: 0.65, tone: "bite", icon: "eye" },
  saw_innocent: { shows: 0.65, tone: "look", icon: "eye" },
  suspected: { shows: 0.17, icon: "hand", isUnsaid: true },
  shot: { shows: 0.76, tone: "shoot", icon: "aim", isFatal: true },
  no_shot: { shows: 0.6, icon: "aim" },
  banished: { shows: 0.38, tone: "bite", icon: "ballot", isFatal: true },
  tie: { shows: 0.36, tone: "plain", icon: "scales" },
  nobody: { shows: 0.1, icon: "scales" },
  met: { shows: 0.03, icon: "star", isMinor: true },
  served: { shows: 0.03, icon: "key", isMinor: true },
  inherited: { shows: 0.03, tone: "look", icon: "star" },
  bond_broken: { shows: 0.05, icon: "heart" },
  thwarted: { shows: 0.16, tone: "mesmerise", icon: "rings" },
  bound: { shows: 0.22, tone: "bind", icon: "heart" },
  rumoured: { shows: 0.36, tone: "whisper", icon: "whisper" },
  shielded: { shows: 0.46, tone: "guard", icon: "sword" },
  immune: { shows: 0.48, tone: "maul", icon: "paw" },
  endured: { shows: 0.48, tone: "protect", icon: "shield" },
  turned: { shows: 0.48, tone: "bite", icon: "bat" },
  guarding: { shows: 0.52, tone: "bite", icon: "sword", isFatal: true },
  cured: { shows: 0.53, tone: "pour", icon: "flask" },
  poisoned: { shows: 0.55, tone: "pour", icon: "flask", isFatal: true },
  mauled: { shows: 0.6, tone: "maul", icon: "paw", isFatal: true },
  maul_missed: { shows: 0.6, tone: "visit", icon: "house" },
  maul_stopped: { shows: 0.6, tone: "protect", icon: "shield" },
  overkilled: { shows: 0.62, icon: "grave" },
  heir_saw_vampire: { shows: 0.65, tone: "bite", icon: "eye" },
  heir_saw_innocent: { shows: 0.65, tone: "look", icon: "eye" },
  misjudged: { shows: 0.65, tone: "look", icon: "eye" },
  deceived: { shows: 0.65, tone: "look", icon: "eye" },
  dreamt_vampire: { shows: 0.65, icon: "asleep", isMinor: true },
  dreamt_innocent: { shows: 0.65, icon: "asleep", isMinor: true },
  watched: { shows: 0.69, icon: "spyglass", isMinor: true },
  watched_idle: { shows: 0.69, icon: "spyglass", isMinor: true },
  grief: { shows: 0.78, tone: "bind", icon: "heart", isFatal: true },
  pardoned: { shows: 0.38, tone: "protect", icon: "crown" },
};
const ANY_ENTRY = { shows: 0.5, icon: "star" };

export const stagingOf = (entry) => ENTRIES[entry.kind] || ANY_ENTRY;

const killedIn = (entries) => flatten(entries.filter((entry) => stagingOf(entry).isFatal).map(({ names }) => names));

// The chronicle has no act for a shot, nor for a bite that was pointed out at the table.
function impliedActs({ entries, acts }, living) {
  const having = (trait) => living.filter(({ role }) => role && roles[role][trait]).map(({ name }) => name);
  return flatten(entries.map(({ kind, names: [whom] }, place) => {
    if (kind === "bitten" && !acts.length) return having("is_vampire").map((who) => ({ kind: "bite", who, whom }));
    const who = kind === "shot" && killedIn(entries.slice(0, place)).filter((name) => having("shoots_on_death").includes(name)).pop();
    return who ? [{ kind: "shoot", who, whom }] : [];
  }));
}

/** {gone, turned, acts, entries, counts} for one chapter, with times in seconds. `counts` is the votes or suspicions against each name. */
export function scriptFor({ players, finale: { chronicle } }, index) {
  const chapter = chronicle[index];
  const seconds = facts.chapter_seconds[chapter.time];
  const earlier = flatten(chronicle.slice(0, index).map(({ entries }) => entries));
  const gone = killedIn(earlier);
  const groups = (chapter.votes[chapter.votes.length - 1] || []).filter(({ target }) => target !== null);
  const suspicions = chapter.suspicions.filter(([, whom]) => whom !== null);
  const acts = [
    ...suspicions.map(([who, whom]) => ({ kind: "suspect", who, whom })),
    ...flatten(groups.map(({ target, voters }) => voters.map((who) => ({ kind: "vote", who, whom: target })))),
    ...chapter.acts,
    ...impliedActs(chapter, players.filter(({ name }) => !gone.includes(name))),
  ];
  const counts = new Map(groups.map(({ target, total }) => [target, total]));
  suspicions.forEach(([, whom]) => counts.set(whom, (counts.get(whom) || 0) + 1));
  const timed = (item, staging, time) => Object.assign({}, item, staging, { [time]: staging[time] * seconds });
  return {
    gone,
    turned: flatten(earlier.filter(({ kind }) => kind === "turned").map(({ names }) => names)),
    counts,
    acts: acts.map((act) => timed(act, ACTS[act.kind] || ANY_ACT, "lands")),
    entries: chapter.entries.map((entry) => timed(entry, stagingOf(entry), "shows")).filter(({ isUnsaid }) => !isUnsaid),
  };
}
