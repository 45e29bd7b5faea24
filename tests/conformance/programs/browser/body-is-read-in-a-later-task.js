// hosts: browser
// Reading a body takes more than the jobs of the current task.
fetch('data:,text').then(async (response) => {
  response.text().then(console.log);
  for (let i = 1; i <= 6; i++) await console.log('job', i);
});
