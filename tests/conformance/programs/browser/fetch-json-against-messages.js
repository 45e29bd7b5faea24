// hosts: browser
// Both steps of a data: fetch are tasks, among the messages.
fetch('data:application/json,[1]').then((response) => (console.log('response'), response.json())).then(([n]) => console.log(n));
let left = 3;
onmessage = () => { console.log('message', left); if (--left > 0) postMessage(0, '*'); };
postMessage(0, '*');
