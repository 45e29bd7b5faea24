// hosts: node
const bare = (error) => { error.stack = `${error}`; return error; };
console.log(bare(new Error('no frames')));
console.log(bare(Object.assign(new RangeError('far'), { code: 'E_FAR', limit: 3 })));
console.log(Object.assign(new TypeError('gone'), { stack: undefined }));
console.log(Object.assign(new Error('a'), { stack: 'Error: a\n    at made (up.js:1:1)' }));

const error = new Error('own');
console.log(error.hasOwnProperty('stack'), Object.getOwnPropertyNames(error), Object.keys(error));
console.log(Object.create(Error.prototype).stack, typeof error.stack);
