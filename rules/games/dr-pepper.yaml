title: Dr. Pepper
family: stud
extends: seven-card-stud
about: Seven-card stud with tens, twos and fours wild.
rules: {wild: [10, 2, 4]}
