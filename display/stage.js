// The whole picture: scenery at the back, then this phase's screen, the street and the caption.
import { farewellIn } from "/shared/facts.js";
import { useView } from "/shared/link.js";
import { beingUnmasked, epitaphBeingRead, isLeadIn } from "/shared/telling.js";
import { text } from "/shared/text.js";
import { html } from "/shared/ui.js";
import { useAwake } from "./awake/use-awake.js";
import { Banners } from "./chrome/banners.js";
import { Caption } from "./chrome/caption.js";
import { Controls, useAct } from "./chrome/controls.js";
import { JoinCorner, RoundCorner } from "./chrome/corners.js";
import { Evening } from "./chrome/evening.js";
import { fillScreenOnClick } from "./chrome/fullscreen.js";
import { Reactions } from "./chrome/reactions.js";
import { Requests } from "./chrome/requests.js";
import { Finale } from "./finale/finale.js";
import { useFinalePage } from "./finale/pages.js";
import { Fit } from "./parts/fit.js";
import { Logo } from "./parts/logo.js";
import { Downstage } from "./scene/downstage.js";
import { Scenery } from "./scene/scenery.js";
import { Cards } from "./screens/cards.js";
import { Clues } from "./screens/clues.js";
import { Discussion } from "./screens/discussion.js";
import { Graveside } from "./screens/graveside.js";
import { LastWords } from "./screens/last-words.js";
import { Lesson } from "./screens/lesson.js";
import { Lobby } from "./screens/lobby.js";
import { Newspaper } from "./screens/newspaper.js";
import { Night, Shot } from "./screens/night.js";
import { Paused } from "./screens/paused.js";
import { Call, Hands, Sunrise } from "./screens/table.js";
import { Tally } from "./screens/tally.js";
import { Unmasking } from "./screens/unmasking.js";
import { Vote } from "./screens/vote.js";
import { useSound } from "./sound/use-sound.js";

const SCREENS = {
  lobby: Lobby, cards: Cards, night: Night, shot: Shot, news: Newspaper, clues: Clues, discussion: Discussion,
  vote: Vote, result: Tally, last_words: LastWords, finale: Finale, call: Call, sunrise: Sunrise, hands: Hands,
};

function screenFor(room) {
  if (room.paused) return Paused;
  return room.lesson ? Lesson : SCREENS[room.phase.kind] || Logo;
}

function Party({ link, view }) {
  const { room, you } = view;
  const { act, refusal } = useAct(link);
  const sound = useSound(link, view);
  const needsClickToStayAwake = useAwake();
  const page = useFinalePage(room, you);
  const Screen = screenFor(room);
  const showsCorners = Screen !== Lobby;
  // The street gives way to the finale's longer pages.
  const showsStreet = Screen !== Finale || page.kind === "winners";
  const unmasked = beingUnmasked(room);
  const epitaph = epitaphBeingRead(room);
  const moods = { dimmed: room.paused || !showsStreet, "holds-breath": isLeadIn(room), unmasks: unmasked || epitaph };
  // Everything shrinks to make room for the host's bar, so the class goes on the root, which sets the rem.
  document.documentElement.classList.toggle("keyed", Boolean(you.host));
  return html`
    <main class="stage ${Object.keys(moods).filter((mood) => moods[mood]).join(" ")}" data-phase=${room.phase.kind} onClick=${fillScreenOnClick}>
      <h1 class="for-readers">${text("game")}</h1>
      ${(isLeadIn(room) || moods.unmasks) && html`<div class="hush" />`}
      <${Banners} view=${view} sound=${sound} needsClickToStayAwake=${needsClickToStayAwake} refusal=${refusal} />
      ${you.host && html`<${Requests} requests=${you.host.requests} act=${act} />`}
      ${you.evening && html`<${Evening} evening=${you.evening} act=${act} />`}
      <div class="upstage">
        ${showsCorners && html`<${RoundCorner} room=${room} />`}
        <${Fit} class="screen"><${Screen} room=${room} you=${you} link=${link} page=${page} /><//>
        ${unmasked && html`<${Unmasking} room=${room} player=${unmasked} />`}
        ${epitaph && html`<${Graveside} key=${epitaph.name} room=${room} epitaph=${epitaph} />`}
        ${showsCorners && html`<${JoinCorner} room=${room} join=${you.join} />`}
      </div>
      ${showsStreet && html`<${Downstage} room=${room} voted=${you.voted} />`}
      <${Reactions} reactions=${you.reactions} />
      <${Caption} room=${room} />
      ${you.host && html`<${Controls} room=${room} you=${you} link=${link} act=${act} />`}
    </main>`;
}

const Connecting = ({ refusal }) => html`
  <main class="stage connecting">
    <h1><${Logo} /></h1>
    <p class="pill" role="status">${refusal || text("connecting")}</p>
  </main>`;

export function Stage({ link }) {
  const view = useView(link);
  const farewell = view.room && farewellIn(view.room);
  return html`
    <${Scenery} scene=${view.room ? view.room.scene : "dusk"} sudden=${view.room && view.room.finale} />
    ${view.room && !farewell ? html`<${Party} link=${link} view=${view} />` : html`<${Connecting} refusal=${farewell || view.refusal} />`}`;
}
