id: count-sees-only-what-is-in-range
title: Plague Rats count only the Rats within range of their controller
why: Bob sits between the other two and sees all three. Alice and Carol do not see each other's.
rules: [801.11]
examples: [801.11/1]
tags: [position-only]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [{card: Plague Rats, as: first}]}
  bob: {battlefield: [{card: Plague Rats, as: middle}]}
  carol: {battlefield: [{card: Plague Rats, as: last}]}
  dave: {}
expect:
  objects: {first: {pt: 2/2}, middle: {pt: 3/3}, last: {pt: 2/2}}
