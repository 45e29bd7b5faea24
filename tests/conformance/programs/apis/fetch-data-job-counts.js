// hosts: node
// The jobs until bodies of several lengths are read.
let chain = Promise.resolve(), jobs = 0;
for (let i = 0; i < 40; i++) chain = chain.then(() => ++jobs);
for (const body of ['', '1', '1'.repeat(300)])
  fetch(`data:,${body}`).then((response) => response.text()).then((text) => console.log(text.length, jobs));
