import { NIL, parse, stringify, v4, v5, validate } from 'uuid';
const jobs = new Map();
const id = v4();
jobs.set(id, 'waiting');
await new Promise((done) => setImmediate(done));
console.log(jobs.get(id), typeof id);
console.log(validate(NIL), stringify(parse('6ec0bd7f-11c0-43da-975e-2a8ad9ebae0b')));
console.log(v5('example.com', v5.DNS));
