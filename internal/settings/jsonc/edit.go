package jsonc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// Set makes text the value at path, adding the objects on the way.
func (d *Document) Set(path []string, text string) error {
	value, err := d.reach(path, hujson.String(text))
	if err != nil {
		return err
	}
	value.Value = hujson.String(text)

	return nil
}

// Append adds text to the list at path, which it adds if need be.
func (d *Document) Append(path []string, text string) error {
	value, err := d.reach(path, &hujson.Array{})
	if err != nil {
		return err
	}
	array, ok := value.Value.(*hujson.Array)
	if !ok {
		return fmt.Errorf("%s is not a list", strings.Join(path, "."))
	}
	var last *entry
	if n := len(array.Elements); n > 0 {
		last = &entry{array.Elements[n-1].BeforeExtra, array.Elements[n-1].AfterExtra}
	}
	added := d.makeRoom(last, &array.AfterExtra, len(path))
	array.Elements = append(array.Elements, hujson.Value{
		BeforeExtra: added.before, Value: hujson.String(text), AfterExtra: added.after,
	})

	return nil
}

// Remove takes the strings that match out of the list at path. Comments stay.
func (d *Document) Remove(path []string, matches func(text string) bool) {
	value := d.root.Find("/" + strings.Join(path, "/"))
	if value == nil {
		return
	}
	array, ok := value.Value.(*hujson.Array)
	if !ok {
		return
	}
	for i, element := range slices.Backward(array.Elements) {
		if literal, ok := element.Value.(hujson.Literal); ok && matches(literal.String()) {
			closeGap(array, i)
			array.Elements = slices.Delete(array.Elements, i, i+1)
		}
	}
}

// reach returns the value at path, which starts as initial if it is missing.
func (d *Document) reach(path []string, initial hujson.ValueTrimmed) (*hujson.Value, error) {
	value := &d.root
	for depth, key := range path {
		object, ok := value.Value.(*hujson.Object)
		if !ok {
			return nil, fmt.Errorf("%s is not an object", strings.Join(path[:depth], "."))
		}
		index := slices.IndexFunc(object.Members, func(m hujson.ObjectMember) bool { return nameOf(&m) == key })
		if index < 0 {
			index = len(object.Members)
			if depth == len(path)-1 {
				d.addMember(object, key, initial, depth)
			} else {
				d.addMember(object, key, &hujson.Object{}, depth)
			}
		}
		value = &object.Members[index].Value
	}

	return value, nil
}

func (d *Document) addMember(object *hujson.Object, key string, value hujson.ValueTrimmed, depth int) {
	var last *entry
	if n := len(object.Members); n > 0 {
		last = &entry{object.Members[n-1].Name.BeforeExtra, object.Members[n-1].Value.AfterExtra}
	}
	added := d.makeRoom(last, &object.AfterExtra, depth)
	object.Members = append(object.Members, hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: added.before, Value: hujson.String(key)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value, AfterExtra: added.after},
	})
}
