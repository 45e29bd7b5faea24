// The jobs that `await using` takes for resources that are null.
const N=null,A=n=>({async [Symbol.asyncDispose](){log(n)}}),S=n=>({[Symbol.dispose](){log(n)}}),T=n=>({[Symbol.asyncDispose](){log(n);throw 1}});
let t=0,out=[];const log=n=>out.push(n+'@'+t);
const cases=[
async()=>{await using a=N,b=N,c=N;},
async()=>{await using a=N,b=A('b'),c=N;},
async()=>{using s=S('s');await using b=N,c=N;},
async()=>{await using z=N;using s=S('s');await using b=N,c=N;},
async()=>{await using z=A('z');using s=S('s');await using b=N;},
async()=>{await using z=N;using s=S('s');await using b=A('b');},
async()=>{await using z=A('z');using s=N;await using b=N;},
async()=>{await using z=N;using s=N;await using b=N;},
async()=>{await using z=T('z');await using b=N;},
async()=>{await using z=T('z');},
async()=>{await using z=N;await using b=T('b');},
async()=>{await using z=S('z');await using b=N;},
...[[],[N],[N,N],[N,A('a'),N],[A('a'),N],[N,T('t')],[T('t'),N],[S('s'),N]].map(l=>()=>{const s=new AsyncDisposableStack;l.forEach(x=>s.use(x));return s.disposeAsync()}),
];
const run=i=>{if(!cases[i])return;t=0;out=[];const tick=()=>{if(++t<12)queueMicrotask(tick)};queueMicrotask(tick);cases[i]().then(()=>log('end'),()=>log('err'));setImmediate(()=>{console.log(i,out.join(' '));run(i+1)})};run(0)
