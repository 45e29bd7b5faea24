console.log('plain', this, typeof require);
