// Plays the drawn tour or route step by step. Without this script the page shows it whole.
const line = document.querySelector("#shown .path");
const points = line.getAttribute("points").split(" ");
const slider = document.querySelector("#step");
const play = document.querySelector("#play");
const last = points.length - 1;

const head = document.createElementNS(line.namespaceURI, "circle");
head.setAttribute("class", "head");
head.setAttribute("r", line.ownerSVGElement.viewBox.baseVal.width / 40);
line.ownerSVGElement.append(head);

let timer = null;

function show(step) {
  slider.value = step;
  const reached = slider.valueAsNumber;
  const [x, y] = points[reached].split(",");
  line.setAttribute("points", points.slice(0, reached + 1).join(" "));
  head.setAttribute("cx", x);
  head.setAttribute("cy", y);
  head.setAttribute("visibility", reached === last ? "hidden" : "visible");
  document.querySelector(".player output").value = `${reached} / ${last}`;
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

play.addEventListener("click", () => {
  if (timer) return pause();
  if (slider.valueAsNumber === last) show(0);
  play.textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + Math.ceil(last / 1000));
    if (slider.valueAsNumber === last) pause();
  }, Math.max(20, Math.min(350, 20000 / last)));
});
for (const [id, change] of [["back", -1], ["forward", 1]]) {
  document.getElementById(id).addEventListener("click", () => {
    pause();
    show(slider.valueAsNumber + change);
  });
}
slider.addEventListener("input", () => {
  pause();
  show(slider.valueAsNumber);
});

show(last);
document.querySelector(".player").hidden = false;
