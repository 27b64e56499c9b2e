name: Boros Swiftblade
type: Creature - Human Soldier
cost: '{R}{W}'
pt: 1/2
keywords: [double strike]
