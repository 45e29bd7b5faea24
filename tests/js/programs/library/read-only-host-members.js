const attempt = (change) => {
  try {
    return `${change()}`;
  } catch (error) {
    return error.name;
  }
};
const assigns = (owner, name) =>
  attempt(function () {
    'use strict';
    owner[name] = 'mock';
    return owner[name] === 'mock';
  });

console.log(assigns(process, 'platform'), assigns(process, 'version'), assigns(process.versions, 'node'));
console.log(assigns(require('fs').constants, 'O_RDONLY'), assigns(require('fs'), 'readFile'));
console.log(assigns(require('os'), 'EOL'), assigns(global, 'crypto'), assigns(global, 'navigator'));

process.platform = 'mock';
console.log(process.platform === 'mock');
Object.defineProperty(process, 'platform', { value: 'mock' });
console.log(process.platform, assigns(process, 'platform'));

console.log(delete require('fs').constants, 'constants' in require('fs'));
console.log(attempt(() => Object.defineProperty(require('fs'), 'constants', { value: 1 }) && 'redefined'));
