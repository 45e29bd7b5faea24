// hosts: browser
// Each frame of an animation is followed by its jobs and its zero timer.
const box = document.body.appendChild(document.createElement('div'));
const nextFrame = () => new Promise(requestAnimationFrame);
(async () => {
  for (let step = 1; step <= 3; step++) {
    await nextFrame();
    box.style.left = `${step}px`;
    console.log('frame', step);
  }
  setTimeout(() => console.log('timeout'), 0);
})();
