package search

import (
	"bytes"
	"errors"
	"slices"
	"testing"
)

type item struct {
	key [2]uint64
	won bool
}

func TestListsAreReadAsWritten(t *testing.T) {
	var file bytes.Buffer
	var lists [][]item
	full := cap(newBatch[item]())
	for _, length := range []int{0, 1, full, full + 1, 3 * full} {
		var list []item
		for i := range uint64(length) {
			list = append(list, item{[2]uint64{i, ^i}, i%3 == 0})
		}
		if err := WriteAll(&file, slices.Values(list)); err != nil {
			t.Fatal(err)
		}
		lists = append(lists, list)
	}
	for _, want := range lists {
		var got []item
		err := ReadAll(&file, func(i item) { got = append(got, i) })
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("read %d items of %d: %v", len(got), len(want), err)
		}
	}
}

func TestAnotherLayoutIsRefused(t *testing.T) {
	type reversed struct {
		key  [2]uint64
		lost bool
	}
	var file bytes.Buffer
	if err := WriteAll(&file, slices.Values([]reversed{{key: [2]uint64{1, 2}, lost: true}})); err != nil {
		t.Fatal(err)
	}
	err := ReadAll(&file, func(item) { t.Error("an item was handed over") })
	if !errors.Is(err, ErrLayout) {
		t.Errorf("got %v", err)
	}
}
