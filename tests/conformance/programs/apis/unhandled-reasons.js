// hosts: node
// Which reasons reach uncaughtException as they are.
const reasons = [new Error(), Object.create(Error.prototype), Object.create({ stack: '' }), { stack: undefined }, Object.assign(() => {}, { stack: '' }), null];
let next = 0;
process.on('uncaughtException', (error) => console.log(error === reasons[next++]));
for (const reason of reasons) Promise.reject(reason);
