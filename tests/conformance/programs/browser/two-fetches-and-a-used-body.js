// hosts: browser
// A body can be read once.
(async () => {
  const responses = await Promise.all([fetch('data:,1'), fetch('data:application/json,{"n":2}')]);
  console.log(await responses[0].text(), (await responses[1].json()).n, responses[0].ok, responses[0].bodyUsed);
  await responses[0].text().catch((error) => console.log(error.name));
})();
