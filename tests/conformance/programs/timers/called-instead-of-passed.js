// hosts: all
// Passing a call's result is a TypeError in Node; a browser runs it as empty code.
try {
  setTimeout(console.log('called at once'), 0);
  console.log('accepted');
} catch (error) {
  console.log(error instanceof TypeError, error.code, error.message);
}
