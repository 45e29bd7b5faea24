// hosts: node
// Each chunk resumes the loop in a job of the poll phase.
(async () => {
  for await (const chunk of require('fs').createReadStream(__filename, { highWaterMark: 300 })) {
    console.log('chunk', chunk.length <= 300);
    process.nextTick(() => console.log('tick'));
    setImmediate(() => console.log('immediate'));
  }
  console.log('done');
})();
