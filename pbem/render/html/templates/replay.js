"use strict";
const byId = (id) => document.getElementById(id);

// Each piece is HTML that was escaped when the page was made; <7> in it stands for piece 7.
const pieces = JSON.parse(byId("pieces").textContent);
const whole = (number) => pieces[number].replace(/<(\d+)>/g, (_, inner) => whole(inner));

const frames = byId("controls").dataset.frames.split(" ");
const last = frames.length - 1;
let shown = Number(byId("slider").value);

function show(turn) {
  shown = Math.max(0, Math.min(last, turn));
  byId("frame").innerHTML = whole(frames[shown]);
  byId("slider").value = shown;
  byId("place").textContent = `${shown} / ${last}`;
  for (const [id, target] of Object.entries(targets)) {
    byId(id).setAttribute("aria-disabled", target() === shown);
  }
}

const targets = {
  first: () => 0,
  previous: () => Math.max(0, shown - 1),
  next: () => Math.min(last, shown + 1),
  last: () => last,
};
const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

function follow(hash) {
  const turn = /^#turn-(\d+)$/.exec(hash);
  if (!turn) return;
  show(Number(turn[1]));
  byId("replay").scrollIntoView();
}

for (const [id, target] of Object.entries(targets)) {
  byId(id).addEventListener("click", () => show(target()));
}
byId("slider").addEventListener("input", (event) => show(Number(event.target.value)));
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(targets[keys[event.key]]());
});
addEventListener("hashchange", () => follow(location.hash));
// A link to the turn that is already in the address causes no hashchange.
for (const link of document.links) link.addEventListener("click", () => follow(link.hash));

byId("controls").hidden = false;
show(shown);
follow(location.hash);
