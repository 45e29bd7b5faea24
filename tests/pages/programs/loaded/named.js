export const name = 'named';
console.log('imported');
