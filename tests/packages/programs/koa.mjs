import Koa from 'koa';
const app = new Koa();
app.use(async (context, next) => {
  await next();
  console.log(context.method, context.path, context.status);
});
app.use((context) => void (context.body = { hello: context.query.name }));
const server = app.listen(0, '127.0.0.1', async () => {
  const reply = await fetch(`http://127.0.0.1:${server.address().port}/greet?name=ann`);
  console.log(reply.headers.get('content-type'), await reply.json());
  server.close();
});
