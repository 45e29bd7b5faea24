import createDebug from 'debug';
createDebug.log = (text) => console.log(text.slice(text.indexOf('app:')));
const [db, web] = [createDebug('app:db'), createDebug('app:web')];
console.log(db.enabled);
createDebug.enable('app:*,-app:web');
console.log(db.enabled, web.enabled);
web('unseen');
setImmediate(() => console.log(db.extend('pool').namespace));
