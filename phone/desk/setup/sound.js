import { text } from "../../../shared/text.js";
import { html } from "../../../shared/ui.js";
import { Choice } from "../../choice.js";
import { OverriddenBy, section } from "./parts.js";

export const Sound = section("sound", ({ room, setup: { sound, given }, change }) => {
  // The chosen one is listed even while it is unplugged.
  const devices = Array.from(new Set([null, ...sound.devices, sound.device]));
  return html`
    <div class="row">
      <button class="primary" onClick=${() => change("sound_check")}>${text("sound.check")}</button>
      <button onClick=${() => change("restart_voice")}>${text("sound.look_again")}</button>
    </div>
    ${room.settings.output === "tv" && html`<small>${text("sound.on_tv")}</small>`}
    <h4>${text("sound.device")}</h4>
    <div class="entries" role="group" aria-label=${text("sound.device")}>
      ${devices.map((name) => html`<button key=${name} aria-pressed=${name === sound.device} onClick=${() => change("sound_device", { name })}>
        ${name || text("sound.system")}
      </button>`)}
    </div>
    <p class="problem" role="status">${sound.problem}</p>
    <h4>${text("sound.extras")}</h4>
    <${OverriddenBy} flag=${given.sounds} />
    <${Choice} name="sounds" label=${text("sound.extras")} choices=${[[true, text("sound.on")], [false, text("sound.off")]]}
      chosen=${sound.sounds} choose=${(on) => change("sounds", { on })} />`;
});
