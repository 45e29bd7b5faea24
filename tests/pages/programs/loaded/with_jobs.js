export const name = 'imported';
(async () => { for (let turn = 0; turn < 4; turn++) console.log('job', await turn); })();
