// hosts: node
// The jobs until an empty body fails as JSON.
let chain = Promise.resolve(), jobs = 0;
for (let i = 0; i < 40; i++) chain = chain.then(() => ++jobs);
fetch('data:,').then((response) => response.json()).catch((error) => console.log(error.name, jobs));
