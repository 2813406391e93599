package level

import "sync"

// A Cache keeps the files that a project's maps share, such as tilesets, so that
// each is read once. The zero value is empty, and it is safe for concurrent use.
// It does not notice when a file changes.
type Cache struct {
	loads sync.Map // of func() (any, error)
}

// Load returns what load returned for the first caller with this key.
func (c *Cache) Load(key string, load func() (any, error)) (any, error) {
	once, ok := c.loads.Load(key)
	if !ok {
		once, _ = c.loads.LoadOrStore(key, sync.OnceValues(load))
	}
	return once.(func() (any, error))()
}
