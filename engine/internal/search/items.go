package search

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"iter"
	"reflect"
	"unsafe"
)

// ErrLayout says that items were saved by a program that lays them out differently in memory.
var ErrLayout = errors.New("the saved items have another layout")

// batchBytes is about how much is written or read at a time.
const batchBytes = 64 << 10

// WriteAll writes a list of items for ReadAll, as they lie in memory. So T is made of numbers, bools, arrays and
// structs alone; its fields need not be exported. Several lists may follow one another.
//
// A list is the fingerprint of T, and then batches that each start with their length. The last is empty.
func WriteAll[T any](w io.Writer, items iter.Seq[T]) error {
	if err := binary.Write(w, binary.LittleEndian, fingerprint[T]()); err != nil {
		return err
	}
	batch := newBatch[T]()
	for item := range items {
		if len(batch) == cap(batch) {
			if err := writeBatch(w, batch); err != nil {
				return err
			}
			batch = batch[:0]
		}
		batch = append(batch, item)
	}
	if len(batch) > 0 {
		if err := writeBatch(w, batch); err != nil {
			return err
		}
	}
	return writeBatch(w, batch[:0])
}

func writeBatch[T any](w io.Writer, batch []T) error {
	if err := binary.Write(w, binary.LittleEndian, uint32(len(batch))); err != nil {
		return err
	}
	_, err := w.Write(bytesOf(batch))
	return err
}

// ReadAll reads one list that WriteAll wrote, and hands over its items in order. It reads nothing beyond the list.
func ReadAll[T any](r io.Reader, each func(T)) error {
	var saved uint64
	if err := binary.Read(r, binary.LittleEndian, &saved); err != nil {
		return err
	}
	if saved != fingerprint[T]() {
		return ErrLayout
	}
	batch := newBatch[T]()
	for {
		var length uint32
		if err := binary.Read(r, binary.LittleEndian, &length); err != nil || length == 0 {
			return err
		}
		if length > uint32(cap(batch)) {
			return ErrLayout
		}
		batch = batch[:length]
		if _, err := io.ReadFull(r, bytesOf(batch)); err != nil {
			return err
		}
		for _, item := range batch {
			each(item)
		}
	}
}

func newBatch[T any]() []T { return make([]T, 0, 1+batchBytes/reflect.TypeFor[T]().Size()) }

func bytesOf[T any](items []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), uintptr(len(items))*reflect.TypeFor[T]().Size())
}

// fingerprint changes with the names, places and kinds of T's fields, and with the machine's byte order.
func fingerprint[T any]() uint64 {
	h := fnv.New64a()
	h.Write(binary.NativeEndian.AppendUint16(nil, 1))
	describe(h, reflect.TypeFor[T]())
	return h.Sum64()
}

func describe(w io.Writer, t reflect.Type) {
	fmt.Fprintln(w, t.Kind(), t.Size())
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		describe(w, t.Elem())
	case kind == reflect.Struct:
		for field := range t.Fields() {
			fmt.Fprintln(w, field.Name, field.Offset)
			describe(w, field.Type)
		}
	case kind > reflect.Complex128:
		panic("search: a saved item can't hold a " + t.String())
	}
}
