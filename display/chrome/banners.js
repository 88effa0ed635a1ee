// Lines along the top. They push the screen down rather than cover it.
import { text } from "/shared/text.js";
import { html } from "/shared/ui.js";
import { Icon } from "../parts/icon.js";
import { fromServer } from "../parts/name.js";

export const Banners = ({ view: { room, you, connected, refusal: connectionRefusal }, sound, needsClickToStayAwake, refusal }) => html`
  <div class="banners" role="status">
    ${!connected && html`<p class="banner alarm"><${Icon} name="offline" />${connectionRefusal || text("banner-cut_off")}</p>`}
    ${refusal && html`<p class="banner alarm">${fromServer(refusal)}</p>`}
    ${you.code && html`<p class="banner invite">${text("pairing_code")} <b class="pairing-code">${you.code.replace(/^.../, "$& ")}</b></p>`}
    ${sound.needsClick && html`<p class="banner invite"><${Icon} name="sound" />${text("banner-click_for_sound")}</p>`}
    ${needsClickToStayAwake && !sound.needsClick && html`<p class="banner invite"><${Icon} name="sun" />${text("banner-click_to_stay_awake")}</p>`}
    ${sound.isUnplayable && html`<p class="banner alarm"><${Icon} name="sound" />${text("banner-unplayable")}</p>`}
    ${room.notices.map((notice) => html`<p class="banner">${fromServer(notice.text)}</p>`)}
  </div>`;
