// What the village has said, and what it has to go on.
import { living } from "./players.js";
import { text } from "./text.js";

/** How many of the living are ready to vote. That starts nothing, so once all are, its `words` say who does. */
export function readinessOf(room) {
  const [count, total] = [room.ready_to_vote.length, living(room).length];
  const isAll = count === total;
  return { count, total, isAll, words: isAll ? text("ready_to_vote.all") : text("ready_to_vote", { count, total }) };
}

/** What the banished player has told the bots, or as a bot has said, in their last words. */
export const lastSaid = ({ talk }) => talk && talk.said.filter((said) => said.text).pop();

export const talkOfToday = ({ talk, phase }) => (talk ? talk.said.filter(({ round }) => round === phase.round) : []);

export const isRevote = (vote, votes) => votes.find(({ round }) => round === vote.round) !== vote;

/** One of the evidence's losses, as the arguments of its message. */
export function lossOf({ players, settings }, { name, round, cause, collapsed }) {
  const hasLeft = players.some((player) => player.name === name && player.left);
  return { round, cause: cause || (collapsed ? "collapsed" : hasLeft ? "left" : "untold"), rules: settings.rules };
}
