// @ts-check
// Runs one program after another in the same process, since starting Node costs far more than a program. Each
// starts when the loop has run dry, which Node follows with a drain and a new loop, just as it does a script.
'use strict';

const fs = require('fs');

process.on('beforeExit', () => {
  fs.writeSync(1, '\n');
  if (fs.readSync(0, Buffer.alloc(1), 0, 1, null) === 1)
    new Function('require', fs.readFileSync('program.cjs', 'utf8'))(require);
});
