package lesson_test

import _ "boneyard/tui" // for the lessons of every game, which the tests here run
