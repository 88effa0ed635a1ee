// The server's own tables, from narrator/web/page_facts.py, and the questions that pages ask of them.
import facts from "/generated/facts.js";

export { facts };
export const { roles, sides } = facts;

/** What the room's rule set says, with the host's house rules: {first_bite, clues, reveal, tests_banished, ...}. */
export function rulesOf({ settings }) {
  const { rule_set: ruleSet, house_rules: houseRules } = facts.presets[settings.rules];
  return Object.assign({}, ruleSet, ...houseRules.map((name) => ({ [name]: settings[name] })));
}

/** What the room's way of playing says: {has_one_phone, is_at_table}. */
export const wayOf = ({ settings }) => facts.ways[settings.mode];

export const rolesIn = (cast) => Object.keys(roles).filter((role) => cast.roles[role] > 0);

/** The sides that a chart of wins lists. The Castle's appear with their first win. */
export const sidesCharted = (winsOf) => Object.keys(sides).filter((side) => winsOf(side) > 0 || !roles[sides[side].emblem].is_castle);

export const isPlaying = ({ phase }) => !["lobby", "finale"].includes(phase.kind);

/** At the table these phases have no clock, and end when the host says so. */
export const awaitsContinue = (room) => wayOf(room).is_at_table && ["cards", "sunrise"].includes(room.phase.kind);

/** The first night, under rules that have no bite in it. */
export const isSafeNight = (room) => room.phase.round === 1 && !rulesOf(room).first_bite;

/** The house rules that are switched on, of those that are switches. */
export const houseRulesOn = (room) => ["first_bite", "ghost_vote", "last_words"]
  .filter((name) => rulesOf(room)[name] !== facts.presets[room.settings.rules].rule_set[name]);

/** Whether texts went unsent while the server was stopped or asleep. The pause must then not say that nothing was lost. */
export const hasLostTexts = ({ paused, table }) => ["restart", "sleep"].includes(paused) && Boolean(table) && table.missed > 0;

export const canAddTime = ({ phase, paused, settings }) => phase.kind === "discussion" && !paused && settings.discussion > 0;

export const mayCast = (_, { host }) => Boolean(host && host.casting);

export const canAddBot = (room) => room.phase.kind === "lobby" && !wayOf(room).is_at_table;

export const needsBots = (room) => canAddBot(room) && room.players.length < facts.fewest_players;

/** The button stays once there is a bot. If it went, the last of several quick taps would land on Start. */
export const offersBots = (room) => needsBots(room) || (canAddBot(room) && room.players.some(({ bot }) => bot));

/** Who has a seat for the next deal, but is offline or has no phone. */
export const absentFrom = ({ absent }) => absent.offline.concat(absent.no_phone);

/** What to show if the host has quit Duskfall. The page reconnects by itself when it is started again. */
export const farewellIn = (room) => (room.notices.find(({ code }) => code === "quit") || {}).text;
