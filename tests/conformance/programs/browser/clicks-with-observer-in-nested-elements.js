// hosts: browser
// A scripted click on nested elements: both listeners, then the jobs, then the timers.
const outer = document.body.appendChild(document.createElement('div'));
outer.className = 'outer';
outer.appendChild(document.createElement('div')).classList.add('inner');
const inner = document.querySelector('.outer .inner');
new MutationObserver(() => console.log('mutate')).observe(outer, { attributes: true });
function onClick(event) {
  console.log('click', this.className, event.target.className, event.eventPhase);
  setTimeout(() => console.log('timeout'), 0);
  Promise.resolve().then(() => console.log('promise'));
  outer.setAttribute('data-random', Math.random());
}
inner.addEventListener('click', onClick);
outer.addEventListener('click', onClick);
inner.click();
