extends Node
## Draws the transition's passes, each into a texture that those after it read. A plain wipe has none.

const Mirror := preload("mirror.gd")
const PASSES: Array[Dictionary] = [
{{#passes}}
	{buffer = "{{buffer}}", shader = preload("{{buffer}}.gdshader"), shrink = {{shrink}}, half_float = {{halfFloat}}, columns = {{columns}}, rows = {{rows}} },
{{/passes}}
]
const PICTURES := {
{{#pictures}}
	{{name}} = preload("{{name}}.png"),
{{/pictures}}
}

## Godot draws a viewport before the one that holds it, so those that the passes read belong in here.
var innermost: Node = self

var _materials: Array[ShaderMaterial] = []
var _viewports: Array[SubViewport] = []
var _sides: Array[Texture2D] = [null, null]
var _live: Mirror


func _init(last: ShaderMaterial) -> void:
	_materials.append(last)
	for index in range(PASSES.size() - 1, -1, -1):
		var quads := MeshInstance2D.new()
		quads.mesh = _grid(PASSES[index].columns, PASSES[index].rows)
		quads.material = ShaderMaterial.new()
		quads.material.shader = PASSES[index].shader
		var viewport := SubViewport.new()
		viewport.disable_3d = true
		viewport.transparent_bg = true
		viewport.use_hdr_2d = PASSES[index].half_float
		viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
		viewport.add_child(quads)
		innermost.add_child(viewport)
		innermost = viewport
		_materials.append(quads.material)
		_viewports.push_front(viewport)


func _ready() -> void:
	for picture in PICTURES:
		set_uniform(picture, PICTURES[picture])
	for index in PASSES.size():
		set_uniform(PASSES[index].buffer, _viewports[index].get_texture())


func set_uniform(uniform: StringName, value: Variant) -> void:
	for material in _materials:
		material.set_shader_parameter(uniform, value)


func set_sides(from: Texture2D, to: Texture2D) -> void:
	_sides = [from, to]
	set_uniform("from_picture", from)
	set_uniform("to_picture", to)
	set_uniform("from_is_screen", from == null)
	set_uniform("to_is_screen", to == null)


## Has the passes drawn once more, in the coming frame.
func draw(size: Vector2i) -> void:
	set_uniform("resolution", Vector2(size))
	for index in PASSES.size():
		var viewport := _viewports[index]
		viewport.size = (Vector2(size) / PASSES[index].shrink).ceil()
		viewport.get_child(0).scale = Vector2(viewport.size)
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	if not PASSES.is_empty() and (_sides[0] == null or _sides[1] == null):
		_mirror_screen(size)


func release() -> void:
	if _live:
		_live.queue_free()
		_live = null


## The screen does not exist yet when the passes are drawn, so they read a second view of it.
func _mirror_screen(size: Vector2i) -> void:
	if not _live:
		_live = Mirror.new(get_parent())
		innermost.add_child(_live)
	_live.draw(size)
	set_uniform("from_picture", _sides[0] if _sides[0] else _live.get_texture())
	set_uniform("to_picture", _sides[1] if _sides[1] else _live.get_texture())


## Separate quads. Each corner is its quad's column and row, plus 0 or a half.
static func _grid(columns: int, rows: int) -> ArrayMesh:
	var corners := PackedVector2Array()
	for row in rows:
		for column in columns:
			for corner in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1)]:
				corners.append(Vector2(column, row) + 0.5 * corner)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
