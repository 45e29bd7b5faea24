// hosts: browser
// Each frame has a later timestamp than the one before.
requestAnimationFrame((first) => {
  console.log(typeof first);
  requestAnimationFrame((second) => console.log(second > first));
});
