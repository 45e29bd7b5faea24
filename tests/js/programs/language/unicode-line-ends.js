// hosts: all
// The line and paragraph separators end a comment's line.
// first console.log('after a separator');
const value = () => { return /* */ 1; };
console.log(String(value()));
