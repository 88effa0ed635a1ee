// What the dead and the audience do while the living pick, talk and vote.
import { Charm } from "../../shared/art.js";
import { readinessOf } from "../../shared/discussion.js";
import { canAddTime, facts, roles } from "../../shared/facts.js";
import { living } from "../../shared/players.js";
import { text } from "../../shared/text.js";
import { html, useState, useTimeout } from "../../shared/ui.js";
import { Choice } from "../choice.js";
import { playerNamed, Scroller } from "../parts.js";
import { Sheet } from "../sheet.js";
import { Tiles } from "../tiles.js";

const GLIMPSE_MS = 2000;

export const canProphesy = ({ prophecy }) => Boolean(prophecy && (prophecy.question || prophecy.vampires));

/** The dead know things, so their choices show only for a moment after each `glimpse`: a neighbour could be looking. */
function useGlimpse() {
  const [glimpses, setGlimpses] = useState(0);
  useTimeout(() => setGlimpses(0), GLIMPSE_MS, glimpses);
  return [glimpses > 0, () => setGlimpses(glimpses + 1)];
}

/** The list with this name added or taken off. A full one gives up a proven innocent, or else the oldest who is still alive. */
function toggled(room, { most, names }, name) {
  const without = (dropped) => names.filter((other) => other !== dropped);
  if (names.includes(name)) return without(name);
  if (names.length < most) return names.concat(name);
  const players = names.map((other) => playerNamed(room, other));
  const isCleared = ({ role, vampire }) => (role ? !roles[role].is_vampire : vampire === false);
  const spare = players.find(isCleared) || players.find(({ alive }) => alive) || players[0];
  return without(spare.name).concat(name);
}

/** The vampires named, counting a tap that the server has yet to answer, so that a quick second one adds to it. */
function useNaming(named, act) {
  const [sent, setSent] = useState(null);
  async function send(names) {
    setSent(names);
    await act("name_vampires", { names });
    setSent((latest) => (latest === names ? null : latest));
  }
  return [named && { most: named.most, names: sent || named.names }, send];
}

function LastResult({ last }) {
  if (!last) return html`<div><b>${text("prophet")}</b><small>${text("prophet.hint")}</small></div>`;
  if (!last.right) return html`<div><b>${text("prophet-wrong")}</b><small>${text("prophet-wrong.hint")}</small></div>`;
  const bonuses = [last.early > 0 && text("prophet-right.early", last), last.unpopular > 0 && text("prophet-right.unpopular", last)];
  return html`<div class="came-true">
    <b>${text("prophet-right", { points: last.right + last.early + last.unpopular })}</b><small>${bonuses.filter(Boolean).join(" ")}</small>
  </div>`;
}

export const Points = ({ prophecy }) => html`<p class="points" key=${prophecy.points}>
  <b>${prophecy.points}</b><small>${prophecy.rank ? text("prophet-rank", prophecy) : text("prophet-rank.none")}</small>
</p>`;

function hintFor({ early, answer }, isSealed) {
  if (!answer) return early ? text("foretell.early", { points: facts.early_points }) : text("foretell.late");
  return isSealed ? text("foretell.sealed") : text("foretell.made");
}

export function Prophecy({ room, you, act }) {
  const { question, last } = you.prophecy;
  const [vampires, nameVampires] = useNaming(you.prophecy.vampires, act);
  const [wantsVampires, setWantsVampires] = useState(false);
  const [isGlimpsed, glimpse] = useGlimpse();
  const isSealed = !["waiting", "audience"].includes(you.status);
  const isNaming = !question || (vampires && wantsVampires);
  const asked = isNaming ? {
    title: text("name_vampires", vampires),
    hint: text("name_vampires.hint", { most: vampires.most, count: vampires.names.length }),
    names: living(room).map(({ name }) => name),
    chosen: vampires.names,
    choose: (name) => nameVampires(toggled(room, vampires, name)),
  } : {
    title: text(`foretell-${question.topic}`, room.settings),
    hint: hintFor(question, isSealed),
    names: question.tiles,
    chosen: question.answer ? [question.answer.target] : [],
    choose: (target) => act("prophesy", { target }),
  };
  return html`<div class="prophecy">
    <div class="seance">
      ${you.host && canAddTime(room) && html`<button class="more-time" onClick=${() => act("add_time")}>
        ${text("add_time")}<small>${text("ready_to_vote", readinessOf(room))}</small>
      </button>`}
      <div class="standing" aria-live="polite">
        ${isSealed ? html`<button class="round" aria-label=${text("foretell.glimpse")} onClick=${glimpse}><${Charm} kind="crystal" /></button>` : html`<${Charm} kind="crystal" />`}
        <${LastResult} last=${last} /><${Points} prophecy=${you.prophecy} />
      </div>
      ${question && vampires && html`<${Choice} label=${text("prophecy")} chosen=${Boolean(isNaming)} choose=${(value) => { setWantsVampires(value); glimpse(); }}
        choices=${[[false, text(`foretell-${question.topic}.tab`)], [true, text("name_vampires.tab")]]} />`}
      <h2 tabindex="-1">${asked.title}</h2>
      <p class="omen">${asked.hint}</p>
    </div>
    <${Scroller} key=${Boolean(isNaming)} label=${asked.title}>
      <${Tiles} room=${room} names=${asked.names} nobody=${!isNaming && text("tile-nobody")} chosen=${isGlimpsed || !isSealed ? asked.chosen : []}
        onTap=${(name) => { glimpse(); asked.choose(name); }} />
    <//>
  </div>`;
}

/** For a ghost whose screen is taken by a ballot. */
export const ProphecySheet = (party) => html`<${Sheet} title=${text("prophecy")} close=${party.close}><${Prophecy} ...${party} /><//>`;
ProphecySheet.needs = (room, you) => you.task && canProphesy(you);
