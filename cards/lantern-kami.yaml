name: Lantern Kami
type: Creature - Spirit
cost: '{W}'
pt: 1/1
keywords: [flying]
