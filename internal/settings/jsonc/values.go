package jsonc

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

// Standard returns the document as plain JSON in UTF-8, with its line numbers kept.
func (d *Document) Standard() []byte {
	root := d.root.Clone()
	root.Standardize()

	return root.Pack()
}

// Default makes number the value at path, unless there is one.
func (d *Document) Default(path []string, number int64) error {
	_, err := d.reach(path, hujson.Int(number))

	return err
}

// AppendValue adds value, laid out as the document is, to the list at path, which it adds if need be.
func (d *Document) AppendValue(path []string, value any) error {
	if err := d.Append(path, ""); err != nil {
		return err
	}
	elements := d.find(path).Value.(*hujson.Array).Elements
	added := &elements[len(elements)-1]

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if unit, _ := d.indentUnit(); hasBreak(added.BeforeExtra) {
		encoder.SetIndent(indentOf(added.BeforeExtra), unit)
	}
	if err := encoder.Encode(value); err != nil {
		return err
	}
	parsed, err := hujson.Parse(bytes.ReplaceAll(text.Bytes(), []byte("\n"), []byte(d.newline)))
	added.Value = parsed.Value

	return err
}

// Delete removes the member or element at path, in which an index is a number. Comments around it stay.
func (d *Document) Delete(path []string) error {
	if d.find(path) == nil {
		return fmt.Errorf("there is no %s", strings.Join(path, "."))
	}
	last := path[len(path)-1]
	switch parent := d.find(path[:len(path)-1]).Value.(type) {
	case *hujson.Array:
		i, _ := strconv.Atoi(last) // find has read it.
		closeGap(parent, i)
		parent.Elements = slices.Delete(parent.Elements, i, i+1)
	case *hujson.Object:
		deleteMember(parent, slices.IndexFunc(parent.Members, func(m hujson.ObjectMember) bool { return nameOf(&m) == last }))
	}

	return nil
}

// IsEmpty reports whether path holds a list or an object with nothing in it, not even a comment.
func (d *Document) IsEmpty(path []string) bool {
	value := d.find(path)
	if value == nil {
		return false
	}
	switch container := value.Value.(type) {
	case *hujson.Array:
		return len(container.Elements) == 0 && container.AfterExtra.IsStandard()
	case *hujson.Object:
		return len(container.Members) == 0 && container.AfterExtra.IsStandard()
	default:
		return false
	}
}

// Unrepeated fails if a top-level key, or a key directly under it, is written
// twice. An edit would reach the first, where other readers take the last.
func (d *Document) Unrepeated(key string) error {
	seen := map[string]bool{}
	for _, outer := range d.root.Value.(*hujson.Object).Members {
		if nameOf(&outer) != key {
			continue
		}
		names := []string{key}
		if object, ok := outer.Value.Value.(*hujson.Object); ok {
			for _, inner := range object.Members {
				names = append(names, key+"."+nameOf(&inner))
			}
		}
		for _, name := range names {
			if seen[name] {
				return &Error{d.line(&outer.Name), fmt.Errorf("%q is there twice: merge the two", name)}
			}
			seen[name] = true
		}
	}

	return nil
}

// deleteMember closes the gap as if the members were the elements of a list.
func deleteMember(object *hujson.Object, i int) {
	list := hujson.Array{AfterExtra: object.AfterExtra}
	for _, member := range object.Members {
		list.Elements = append(list.Elements, hujson.Value{BeforeExtra: member.Name.BeforeExtra, AfterExtra: member.Value.AfterExtra})
	}
	closeGap(&list, i)
	for j, element := range list.Elements {
		object.Members[j].Name.BeforeExtra, object.Members[j].Value.AfterExtra = element.BeforeExtra, element.AfterExtra
	}
	object.Members, object.AfterExtra = slices.Delete(object.Members, i, i+1), list.AfterExtra
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func (d *Document) find(path []string) *hujson.Value {
	var pointer strings.Builder
	for _, key := range path {
		pointer.WriteString("/" + pointerEscapes.Replace(key))
	}

	return d.root.Find(pointer.String())
}
