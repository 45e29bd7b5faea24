// hosts: node
// Views share their bytes, and each encoding goes both ways.
const frame = Buffer.alloc(8), tail = frame.subarray(4);
frame.writeUInt16BE(513); frame.writeInt16LE(-2, 2); console.log(tail.write('hé€'), frame, frame.readInt32BE(0), frame.readInt16LE(2));
console.log(Buffer.from('68zz', 'hex'), Buffer.from('aGk_Pg', 'base64').toString('base64url'), Buffer.from('hi').toString('base64'));
console.log(Buffer.concat([tail, Buffer.from([0xff, 10])], 7), Buffer.from([0xe2, 0x82, 65, 0xff]).toString(), JSON.stringify(tail));
console.log(frame.indexOf('é'), frame.includes(9), Buffer.compare(tail, frame), tail.equals(Buffer.from(tail)), [...tail], Buffer.alloc(3, 'ab'));
